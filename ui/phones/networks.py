"""This machine's addresses, with the one that phones are likeliest to reach first."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from ipaddress import ip_address, ip_network

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

Kind = QNetworkInterface.InterfaceType
Flag = QNetworkInterface.InterfaceFlag

VIRTUAL = re.compile(
    r"vpn|virtual|vethernet|vmware|vmnet|vbox|hyper-v|wsl|docker|tailscale|zerotier|wireguard|hamachi|nordlynx|bluetooth"
    r"|^(tun|tap|utun|ppp|wg|zt|veth|virbr|lxc|lxd|br-)",
    re.IGNORECASE,
)
"""Most of these call themselves Ethernet, and only their names give them away."""
WIRELESS = re.compile(r"wi-?fi|wlan|wireless|^wl", re.IGNORECASE)
MESH_VPNS = ip_network("100.64.0.0/10")


@dataclass(frozen=True, slots=True)
class Network:
    name: str
    address: str
    kind: Kind = Kind.Unknown
    tunnel: bool = False

    @property
    def title(self) -> str:
        return f"{'This machine only' if ip_address(self.address).is_loopback else self.name}  ·  {self.address}"

    @property
    def rank(self) -> int:
        """Wi-Fi, a cable, a network that gave no address, a VPN or a virtual adapter, and last this machine alone."""
        address = ip_address(self.address)
        if address.is_loopback:
            return 4
        if self.tunnel or self.kind == Kind.Virtual or VIRTUAL.search(self.name) or address in MESH_VPNS:
            return 3
        if address.is_link_local:
            return 2
        return 0 if self.kind == Kind.Wifi or WIRELESS.search(self.name) else 1


def in_order(found: Iterable[Network]) -> list[Network]:
    return sorted(found, key=lambda one: (one.rank, one.name, one.address))


def networks() -> list[Network]:
    return in_order(
        Network(card.humanReadableName(), entry.ip().toString(), card.type(), bool(card.flags() & Flag.IsPointToPoint))
        for card in QNetworkInterface.allInterfaces()
        if card.flags() & Flag.IsUp
        for entry in card.addressEntries()
        if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
    )
