"""Army lists for a made-up game, written as the army builders write theirs."""

from xml.sax.saxutils import escape, quoteattr


def _group(name, parts):
    return f"<{name}>{''.join(parts)}</{name}>" if parts else ""


def profile(name, kind, **values):
    cells = [
        f"<characteristic name={quoteattr(key)}>{escape(str(one))}</characteristic>" for key, one in values.items()
    ]
    return f"<profile name={quoteattr(name)} typeName={quoteattr(kind)}>{_group('characteristics', cells)}</profile>"


def selection(name, type, *inside, number=1, profiles=(), points=0, rules=None, more=""):
    texts = [
        f"<rule name={quoteattr(k)}><description>{escape(v)}</description></rule>" for k, v in (rules or {}).items()
    ]
    return (
        f'<selection name={quoteattr(name)} type="{type}" number="{number}" {more}>{_group("rules", texts)}'
        f"{_group('profiles', profiles)}{_group('selections', inside)}"
        f'<costs><cost name=" pts" value="{points}.0"/><cost name="Luck" value="0.0"/></costs></selection>'
    )


def force(*selections, forces=()):
    return f'<force name="Company">{_group("selections", selections)}{_group("forces", forces)}</force>'


def army_list(*forces):
    return (
        '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
        '<roster name="Compañía B" gameSystemName="Muddy Boots" xmlns="urn:example:roster">\n'
        f"{_group('forces', forces)}\n</roster>"
    )


def rifles(number):
    return selection("Rifle", "upgrade", number=number, profiles=[profile("Rifle", "Ranged Weapons", Range='24"', A=1)])


SETTING = selection("Battle size", "upgrade", selection("Small", "upgrade", profiles=[profile("Small", "Rule", T="x")]))
SECTION = selection(
    "Rifle section",
    "unit",
    selection("Corporal", "model", rifles(1), profiles=[profile("Corporal", "Unit", M='6"', W=2)], points=15),
    selection("Private with rifle", "model", rifles(7), number=7, points=70),
    profiles=[profile("Private", "Unit", M='6"', W=1), profile("Dig in", "Abilities", Description="Cover <b>+1</b>.")],
    rules={"Steady": "Rolls again when it fails."},
)
TANK = selection("Tank", "model", profiles=[profile("Tank", "Unit", M='10"', W=12)], points=120)
COMPANY = army_list(force(SETTING, SECTION, forces=[force(TANK)]))
