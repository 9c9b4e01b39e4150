FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm run build
# The bundle holds every dependency but esbuild, which GAMES_DIR needs.
RUN mkdir /romp && cp -R build template package.json LICENSE /romp \
  && cp -RL node_modules/.pnpm/esbuild@*/node_modules /romp

FROM node:24-slim
COPY --from=build /romp /romp
RUN install -d -o node -g node /data
USER node
ENV NODE_ENV=production DATA_DIR=/data PORT=2567 HTTPS_PORT=off
EXPOSE 2567
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
# Not through npm or a shell, which would keep the stop signal from the server, and the last save with it.
CMD ["node", "/romp/build/romp.js"]
