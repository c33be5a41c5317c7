"""A network as built. It describes itself, so Audit and campaigns can store it without cards."""

from typing import Literal

from pydantic import Field

from facilitator.engine.model import Frozen

Service = Literal["email", "web", "database", "identity", "backup", "file", "dev", "acquired"]
SERVICES: dict[Service, str] = {
    "email": "Email",
    "web": "Web",
    "database": "Database",
    "identity": "Identity",
    "backup": "Backup",
    "file": "File",
    "dev": "Dev",
    "acquired": "Acquired",
}
REQUIRED: tuple[Service, ...] = ("email", "web", "database", "identity", "backup")

Location = Literal["on-prem", "cloud"]
LOCATIONS: dict[Location, str] = {"on-prem": "On-premises", "cloud": "Cloud"}

# What a server is for. A workload is SRV-08 or a CLOUD card, and a specialist is a LEGACY card.
Role = Literal[
    "email",
    "web",
    "database",
    "identity",
    "backup",
    "file",
    "dev",
    "workload",
    "legacy",
    "decoy",
    "specialist",
    "general",
]
Control = Literal[
    "firewall",
    "ids",
    "ips",
    "load_balancer",
    "vpn",
    "email_gateway",
    "waf",
    "switch",
    "siem",
    "honeynet",
    "cdn",
]
Layout = Literal["flat", "segmented", "isolated", "hybrid", "cloud_first"]
Quality = Literal[
    "zoned_design",
    "segmentation",
    "detection",
    "honeypot",
    "redundancy",
    "single_point_of_failure",
    "workload",
    "workload_in_use",
    "email_on_workload",
    "email_twin",
    "web_twin",
    "database_server",
    "dev_server",
    "cloud_independent",
]
# Everything that a card or a score line may ask of a network.
Fact = Service | Control | Quality

MOST_SERVERS = 24
MOST_DEVICES = 24
MOST_SERVICES = 12
_CUSTOMER_FACING: frozenset[Service] = frozenset({"email", "web", "database"})


class Server(Frozen):
    card: str
    title: str
    role: Role
    location: Location = "on-prem"
    slots: int = Field(1, ge=0, le=MOST_SERVICES)
    services: tuple[Service, ...] = Field((), max_length=MOST_SERVICES)
    needs: tuple[Fact, ...] = ()  # what must surround it for it to be safe

    @property
    def free(self) -> int:
        return max(0, self.slots - len(self.services))

    @property
    def overloaded(self) -> bool:
        return len(self.services) > self.slots


class Device(Frozen):
    card: str
    title: str
    control: Control | None = None


class Architecture(Frozen):
    card: str = "ARCH-01"
    title: str = "Flat Network"
    layout: Layout = "flat"


class Network(Frozen):
    architecture: Architecture = Architecture()
    servers: tuple[Server, ...] = Field((), max_length=MOST_SERVERS)
    devices: tuple[Device, ...] = Field((), max_length=MOST_DEVICES)

    def owns(self, *cards: str) -> bool:
        """Whether any of these card ids is a server, a device or the architecture."""
        return (
            self.architecture.card in cards
            or any(server.card in cards for server in self.servers)
            or any(device.card in cards for device in self.devices)
        )

    def has(self, *facts: Fact) -> bool:
        """Whether any of these is true, as in `has("ids", "ips")` or `has("segmentation")`."""
        return not self.facts().isdisjoint(facts)

    def hosts(self, service: Service) -> tuple[Server, ...]:
        return tuple(server for server in self.servers if service in server.services)

    def located(self, location: Location) -> tuple[Server, ...]:
        return tuple(server for server in self.servers if server.location == location)

    def facts(self) -> frozenset[Fact]:
        facts: set[Fact] = {device.control for device in self.devices if device.control}
        hosted: set[Service] = set()
        twins: set[Service] = set()
        on_workload: set[Service] = set()
        on_premises: set[Service] = set()
        for server in self.servers:
            twins |= hosted.intersection(server.services)
            hosted.update(server.services)
            if server.role == "workload":
                on_workload.update(server.services)
            if server.location == "on-prem":
                on_premises.update(server.services)
        roles = [server.role for server in self.servers]
        zoned = self.architecture.layout in ("segmented", "isolated")
        qualities: dict[Quality, bool] = {
            "zoned_design": zoned,
            "segmentation": zoned or "switch" in facts,
            "detection": not facts.isdisjoint(("ids", "ips", "siem")),
            "honeypot": "decoy" in roles or "honeynet" in facts,
            "redundancy": "load_balancer" in facts
            or not twins.isdisjoint(REQUIRED)
            or roles.count("file") > 1,
            "single_point_of_failure": twins.isdisjoint(_CUSTOMER_FACING)
            and any(_CUSTOMER_FACING.issubset(server.services) for server in self.servers),
            "workload": "workload" in roles,
            "workload_in_use": bool(on_workload),
            "email_on_workload": "email" in on_workload,
            "email_twin": "email" in twins,
            "web_twin": "web" in twins,
            "database_server": "database" in roles,
            "dev_server": "dev" in roles,
            "cloud_independent": on_premises.issuperset(hosted.intersection(REQUIRED)),
        }
        facts.update(hosted, (quality for quality, true in qualities.items() if true))
        return frozenset(facts)


FACTS: dict[Fact, str] = {
    "email": "email",
    "web": "a website",
    "database": "a database",
    "identity": "identity",
    "backup": "backup",
    "file": "file storage",
    "dev": "a dev environment",
    "acquired": "acquired systems",
    "firewall": "a Firewall",
    "ids": "an IDS",
    "ips": "an IPS",
    "load_balancer": "a Load Balancer",
    "vpn": "a VPN Gateway",
    "email_gateway": "an Email Gateway",
    "waf": "a WAF",
    "switch": "a Segmentation Switch",
    "siem": "a SIEM",
    "honeynet": "a Honeypot Network",
    "cdn": "the expansion's CDN",
    "zoned_design": "a zoned architecture",
    "segmentation": "segmentation",
    "detection": "detection",
    "honeypot": "a honeypot",
    "redundancy": "redundancy",
    "single_point_of_failure": "a single point of failure",
    "workload": "a Cloud Workload",
    "workload_in_use": "a service on a Cloud Workload",
    "email_on_workload": "email on a Cloud Workload",
    "email_twin": "email on two servers",
    "web_twin": "web on two servers",
    "database_server": "a Database Server",
    "dev_server": "a Development Server",
    "cloud_independent": "no required service only in the cloud",
}

Severity = Literal["CRITICAL", "HIGH", "MEDIUM", "LOW"]
SEVERITIES: tuple[Severity, ...] = ("CRITICAL", "HIGH", "MEDIUM", "LOW")


class Gap(Frozen):
    """`kind` is stable, and `title` is for people."""

    kind: str
    title: str
    severity: Severity
    fixed_by: tuple[str, ...] = ()  # ids of Hardening defenses


_MISSING: tuple[tuple[Fact, str, Severity, tuple[str, ...]], ...] = (
    ("backup", "No backup", "CRITICAL", ("D-19",)),
    ("segmentation", "No segmentation", "CRITICAL", ("D-09",)),
    ("email", "No email", "CRITICAL", ()),
    ("web", "No website", "CRITICAL", ()),
    ("database", "No database", "CRITICAL", ()),
    ("identity", "No identity service", "CRITICAL", ()),
    ("detection", "No detection", "HIGH", ("D-10", "D-18", "D-22")),
    ("firewall", "No firewall", "HIGH", ("D-04",)),
    ("siem", "No SIEM", "MEDIUM", ("D-05", "D-22")),
    ("email_gateway", "No email gateway", "MEDIUM", ("D-01",)),
    ("honeypot", "No honeypot", "LOW", ("D-15",)),
    ("file", "No file storage", "LOW", ()),
    ("dev", "No dev environment", "LOW", ()),
    ("vpn", "No VPN", "LOW", ()),
)


def gaps(network: Network) -> tuple[Gap, ...]:
    """What an attacker or an auditor would find, worst first."""
    facts = network.facts()
    found = [
        Gap(kind=f"no_{fact}", title=title, severity=severity, fixed_by=defenses)
        for fact, title, severity, defenses in _MISSING
        if fact not in facts
    ]

    def add(kind: str, title: str, severity: Severity) -> None:
        found.append(Gap(kind=kind, title=title, severity=severity))

    for server in network.servers:
        for need in server.needs:
            if need not in facts:
                add("unmet_need", f"{server.title} needs {FACTS[need]}", "CRITICAL")
        if server.overloaded:
            add("overloaded", f"{server.title} is overloaded", "HIGH")
        if server.role == "legacy":
            add("legacy", f"{server.title} cannot be patched", "HIGH")
    if "single_point_of_failure" in facts:
        add("single_point_of_failure", "Single point of failure", "HIGH")
    for service in REQUIRED:
        if any(host.role == "workload" for host in network.hosts(service)):
            add("on_workload", f"{SERVICES[service]} on a Cloud Workload", "MEDIUM")
    if len({server.location for server in network.servers}) == 1:
        add("one_location", "All servers in one location", "LOW")
    return tuple(sorted(found, key=lambda gap: SEVERITIES.index(gap.severity)))
