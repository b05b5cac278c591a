# This file has not been built: the project's test machine has no container runtime.
# Its steps are those of `npm run check:package`, which has been run.
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json tsconfig.json next.config.mjs LICENSE README.md ./
COPY app app
COPY components components
COPY docs docs
COPY lib lib
COPY prisma prisma
COPY scripts scripts
RUN npm pack

FROM node:22-bookworm-slim
WORKDIR /site
COPY --from=build /source/battleship-*.tgz ./
RUN npm install ./battleship-*.tgz && npm cache clean --force && mkdir /data && chown node /data
USER node
ENV DATA_DIR=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:' + (process.env.PORT ?? 3000) + '/api/health').then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["node_modules/.bin/battleship"]
