"""Serves desktop notifications on a private session bus while a command runs, and prints each.

Usage: dbus-run-session -- notifications.py COMMAND...
"""
import subprocess
import sys

from jeepney import MessageType, new_method_return
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection

bus = open_dbus_connection()
bus.send_and_get_reply(message_bus.RequestName("org.freedesktop.Notifications"))
command = subprocess.Popen(sys.argv[1:])
while command.poll() is None:
    try:
        call = bus.receive(timeout=0.05)
    except TimeoutError:
        continue
    if call.header.message_type == MessageType.method_call:
        assert "susssasa{sv}i" in call.header.fields.values()
        print(*call.body[3:5], sep="\n")
        bus.send(new_method_return(call, "u", (1,)))
