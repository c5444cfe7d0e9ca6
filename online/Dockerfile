# From the repository's root: docker build -f online/Dockerfile -t hard-shoulder .

# The full image has the compiler that better-sqlite3 needs when it has no prebuilt binary to fetch.
FROM node:22-bookworm AS build
WORKDIR /game
COPY . .
RUN node .scripts/setup.mjs build && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /game
COPY --from=build /game/package.json ./
COPY --from=build /game/node_modules node_modules
COPY --from=build /game/dist dist
RUN install -d -o node -g node -m 700 /data
USER 1000
ENV HOST=0.0.0.0 PORT=8080 DATA_DIR=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.PORT + '/healthz').then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/server/cli.js"]
CMD ["serve"]
