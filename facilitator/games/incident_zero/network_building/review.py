"""What the debrief's first page says of one game."""

from facilitator.engine.review import Gauge, Review
from facilitator.engine.words import count, listed
from facilitator.games.incident_zero.network_building.network import REQUIRED, Gap, gaps
from facilitator.games.incident_zero.network_building.setup import Setup
from facilitator.games.incident_zero.network_building.state import State, score, tier

# By the kind of gap.
REMEDIES = {
    "no_backup": "Keep backups apart from the live systems, and test a restore.",
    "no_segmentation": "Split the network, so that one breach cannot reach everything.",
    "no_detection": "Put intrusion detection where it sees the traffic that matters.",
    "no_firewall": "Put a firewall between the network and the internet.",
    "no_siem": "Collect the logs in one place, and have someone read the alerts.",
    "no_email_gateway": "Filter incoming email for phishing and malware.",
    "no_honeypot": "Set a decoy that only an intruder would touch.",
    "no_vpn": "Give remote workers a protected way in.",
    "unmet_need": "Give each exposed server the protection that it depends on.",
    "overloaded": "Spread the services over more servers.",
    "legacy": "Isolate each system that cannot be patched, and plan its replacement.",
    "single_point_of_failure": "Find what would stop if one server failed, and add a spare.",
    "on_workload": "Move essential services to servers that are meant for them.",
    "one_location": "Keep a copy of the essential services in a second place.",
}
MISSING_SERVICE = "Provide every service that the business depends on."
STRENGTHS = {
    "no_segmentation": "Split the network to limit the reach of a breach.",
    "no_detection": "Gave the network a way to detect an intruder.",
    "no_firewall": "Protected the network's edge with a firewall.",
}


def remedy(gap: Gap) -> str:
    return REMEDIES.get(gap.kind, MISSING_SERVICE)


def review(setup: Setup, state: State) -> Review:
    points, network = score(setup, state), state.network
    found = gaps(network)
    well = [words for kind, words in STRENGTHS.items() if all(gap.kind != kind for gap in found)]
    improve = [f"Left a gap: {gap.title}." for gap in found[:3]]
    if all(network.hosts(service) for service in REQUIRED):
        well.insert(0, "Had every essential service running.")
    met = sum(draw.met is True for draw in state.draws)
    if state.missed:
        improve.insert(1, "Missed requirements that the business had set.")
    elif met:
        well.append("Missed none of the business's requirements.")
    summary = (
        f"The team built a network of {count(len(network.servers), 'server')} and "
        f"{count(len(network.devices), 'device')}. It met {count(met, 'business requirement')} "
        f"and missed {state.missed or 'none'}. The design scores {points.design} of {points.most}; "
        f"requirements and events make that {points.total}."
    )
    if grade := tier(setup, points):
        summary += f" The design is rated {grade.title}."
    if setup.tiers:
        least = min(each.least for each in setup.tiers if each.success)
        standard = f"To win, a team's design scores {least} of {points.most}."
        marks = tuple((each.least, each.title) for each in setup.tiers if each.least)
        gauge = Gauge("design", "Design", points.design, points.most, marks)
    else:
        standard = (
            f"A win means only that {listed(REQUIRED)} services are all running. The score tells "
            "how well the network is built, and the rules set no pass mark for it."
        )
        gauge = Gauge("score", "Score", points.total, points.most, capped=False)
    return Review(
        summary=summary,
        standard=standard,
        gauges=(gauge,),
        went_well=tuple(well),
        to_improve=tuple(improve),
        next_actions=tuple(dict.fromkeys(map(remedy, found[:4]))),
        simulate=True,
        picture="The network as built",
    )
