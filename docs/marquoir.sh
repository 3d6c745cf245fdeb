#!/bin/sh
# Runs a command of the installed Marquoir as marquoir.service does: as its user, with its environment.
set -ae
HOME=/var/lib/marquoir
MARQUOIR_DATA_DIR=/var/lib/marquoir
. /etc/marquoir.env
exec setpriv --reuid marquoir --regid marquoir --clear-groups /opt/marquoir/bin/marquoir "$@"
