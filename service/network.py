"""The address at which other machines on the network reach this one."""

from ipaddress import ip_address
from socket import AF_INET, AF_INET6

EVERY_ADDRESS = {"0.0.0.0": (AF_INET, "127.0.0.1"), "::": (AF_INET6, "::1")}
# How the interfaces of containers, virtual machines and VPNs begin. A phone is seldom on one.
VIRTUAL = ("docker", "br-", "bridge", "cni", "lx", "podman", "v", "tailscale", "tun", "utun", "wg")


def reachable(host: str) -> str:
    """The host to open, for one to listen on. With no network, only this machine can open it."""
    if host not in EVERY_ADDRESS:
        return host
    import psutil  # few processes come this far

    family, loopback = EVERY_ADDRESS[host]
    connected = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name, address)
        for name, addresses in psutil.net_if_addrs().items()
        for address in (ip_address(each.address) for each in addresses if each.family == family)
        if name in connected and not (address.is_loopback or address.is_link_local)
    ]
    found.sort(key=lambda each: each[0].startswith(VIRTUAL))
    return str(found[0][1]) if found else loopback
