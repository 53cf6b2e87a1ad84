# Caddy's own image runs as root.
FROM caddy:2-alpine
RUN adduser -D -u 10002 -h /var/lib/caddy proxy
ENV XDG_DATA_HOME=/var/lib/caddy/data XDG_CONFIG_HOME=/var/lib/caddy/config
COPY --chmod=644 Caddyfile /etc/caddy/Caddyfile
USER proxy
