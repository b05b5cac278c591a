# This file has not been built, for want of a container engine. Its steps have been run without one.
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm run build && rm -rf .next/cache

FROM node:22-bookworm-slim
WORKDIR /site
COPY package.json package-lock.json next.config.mjs ./
RUN npm ci --omit=dev --ignore-scripts && npm cache clean --force && mkdir /data && chown node /data
COPY docs/examples docs/examples
COPY prisma/migrations prisma/migrations
COPY --from=build /source/dist dist
COPY --from=build /source/.next .next
USER node
ENV DATA_DIR=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:' + (process.env.PORT ?? 3000) + '/api/health').then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/battleship.js"]
