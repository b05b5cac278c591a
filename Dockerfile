ARG BASE=docker.io/library/node:22-bookworm-slim

# The image holds the package that `npm pack` makes, so one list says which files a site needs.
FROM $BASE AS build
WORKDIR /source
COPY . .
RUN npm pack --loglevel=warn --pack-destination=/tmp
WORKDIR /site
RUN npm install --no-audit --no-fund --ignore-scripts /tmp/battleship-*.tgz

FROM $BASE
WORKDIR /site
COPY --from=build /site/node_modules node_modules
RUN mkdir /data && chown node /data
USER node
ENV DATA_DIR=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:' + (process.env.PORT ?? 3000) + '/api/health').then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["node", "/site/node_modules/battleship/dist/battleship.js"]
