#pragma once

#include <string>

namespace rowmend::test {

// Returns a shell command that runs script.sh with a bus and a keychain of its own, which end with it.
inline std::string withOwnKeychain()
{
    return R"(cat > session.sh <<'END'
echo -n unlock | gnome-keyring-daemon --foreground --unlock --components=secrets >/dev/null 2>&1 &
trap 'kill $!' EXIT
until dbus-send --print-reply --dest=org.freedesktop.DBus / org.freedesktop.DBus.GetNameOwner string:org.freedesktop.secrets >/dev/null 2>&1; do sleep 0.1; done
. ./script.sh
END
mkdir -m 700 run; env -u XDG_DATA_HOME HOME=$PWD/home XDG_RUNTIME_DIR=$PWD/run timeout 100 dbus-run-session bash session.sh)";
}

} // namespace rowmend::test
