FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm run build
# The bundle holds every dependency but SQLite's native module, whose C sources can stay behind.
RUN mkdir -p /romp/node_modules/better-sqlite3 \
  && cp -R build package.json LICENSE /romp \
  && cd node_modules/better-sqlite3 \
  && cp -R lib prebuilds package.json LICENSE /romp/node_modules/better-sqlite3

FROM node:24-slim
COPY --from=build /romp /romp
RUN install -d -o node -g node /data
USER node
ENV NODE_ENV=production DATA_DIR=/data PORT=2567 HTTPS_PORT=off
EXPOSE 2567
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
# Not through npm or a shell, which would keep the stop signal from the server, and the last save with it.
CMD ["node", "/romp/build/romp.js"]
