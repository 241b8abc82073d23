# DOMAIN=ants.example docker compose -f compose.yaml -f compose.tls.yaml up -d
# Caddy gets and renews the certificate; ports 80 and 443 of the domain must reach this machine.
services:
  formicary:
    ports: !reset []
    environment:
      FORMICARY_PUBLIC_URL: wss://${DOMAIN:?name the domain that points at this machine}

  proxy:
    image: caddy:2
    command: [caddy, reverse-proxy, --from, "${DOMAIN}", --to, "formicary:2687"]
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    volumes:
      - certificates:/data
    logging:
      driver: json-file
      options: {max-size: 10m, max-file: "3"}

volumes:
  certificates:
