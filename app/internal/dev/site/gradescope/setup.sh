#!/usr/bin/env bash
# Gradescope runs this once, to build the image.
set -euo pipefail
apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends @PACKAGES@
