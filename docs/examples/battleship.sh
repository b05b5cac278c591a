#!/bin/sh
# Runs one of the site's commands with the user, settings and folder of battleship.service.
exec systemd-run --quiet --pipe --wait --collect --expand-environment=no \
  --uid=battleship --working-directory=/var/lib/battleship \
  --property=EnvironmentFile=/etc/battleship.env --property=UMask=0077 \
  /usr/bin/node /opt/battleship/dist/battleship.js "${@:---help}"
