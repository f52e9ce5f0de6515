#!/usr/bin/env bash
# Proves, in a Debian 12 made by debootstrap, that the package and ./dev bring all they need.
# Usage, as root: clean_debian.sh SCRATCH_FOLDER [MIRROR]
set -euo pipefail
checkout=$(dirname "$(readlink -f "$0")")/../..
mkdir -p "$1"
scratch=$(readlink -f "$1")
[[ -d $scratch/base ]] || debootstrap --variant=minbase bookworm "$scratch/base" ${2:+"$2"}

# within SYSTEM SCRIPT. Its mounts and its processes end with it.
within() {
    [[ -d $scratch/$1 ]] || cp -a "$scratch/base" "$scratch/$1"
    cp /etc/resolv.conf /etc/hosts "$scratch/$1/etc/"
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$scratch/$1/usr/sbin/policy-rc.d"
    # shellcheck disable=SC2016
    unshare --mount --pid --fork bash -c 'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" &&
        exec chroot "$0" env -i HOME=/root PATH=/usr/local/bin:/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive \
            bash -euxc "$1"' "$scratch/$1" "$2"
}

# As someone who is not root: the window opens a sample and stays up, and the sample loads.
# shellcheck disable=SC2016
use_it='
    id analyst || useradd -m analyst
    apt-get install -y -qq --no-install-recommends xvfb xauth x11-utils
    runuser -l analyst -c "
        set -e
        sample=$prefix/share/rowmend/samples/claims_2026-03.psv
        LC_ALL=C.UTF-8 xvfb-run -a sh -c \"timeout 6 rowmend \$sample & sleep 4; xwininfo -root -tree; wait\" | grep -a claims_2026-03.psv
        rowmend push \$sample --json | grep -E \"status.: .(loaded|already_delivered)\""'

within development true
rm -rf "$scratch/development/src"
git clone -q "file://$(readlink -f "$checkout")" "$scratch/development/src"
within development 'cd /src && ./dev run && ./dev test && ./dev package && cmake --install build/release'
within user true
cp "$scratch"/development/src/build/rowmend_*.deb "$scratch/user/tmp/"
within development "rm -rf /src; prefix=/usr/local; $use_it"
within user "apt-get update -qq; apt-get install -y -qq --no-install-recommends /tmp/rowmend_*.deb; prefix=/usr; $use_it"
echo "All of it worked in a clean Debian 12."
