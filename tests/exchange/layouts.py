"""One opponent and one operation, each as different people and programs lay it out."""

FENCE = "```"

SEXTON = {
    "a book": """
The Sexton
General Abilities: Aberrance 9, Athletics 6, Hand-to-Hand 8, Health 11, Shooting 4
Hit Threshold: 4
Alertness Modifier: +2
Stealth Modifier: -1
Damage Modifier: +1 (bite), +0 (revolver)
Armor: -2 vs. bullets, -1 vs. other
Other Powers: Mesmerism, Grave Chill (3 Aberrance)
Banes: salt (rock, sea), bells
""",
    "two columns of a PDF": """
THE SEXTON
He has dug every grave in the par-
ish since the cholera.
General Abilities: Aberrance 9, Ath-
letics 6, Hand-to-
Hand 8, Health
11, Shooting 4
Hit
Threshold: 4
Alertness Modiﬁer: +2 Stealth Modi-
ﬁer: –
1
Damage Modiﬁer: +1
(bite), +0 (re-
volver)
Armor: –2 vs.
bullets, –1 vs. other
Other Powers: Mesmerism, Grave
Chill (3 Aberrance)
Banes: salt (rock,
sea), bells
Nobody has seen him eat, and the
vicar does not ask.
""",
    "an Obsidian callout": """
---
tags: [npc, undead]
armor: 9
---
> [!npc]- The Sexton
> **Abilities:** [[Aberrance]] 9, Athletics 6, Hand-to-Hand 8, Health 11, Shooting 4
> **Hit Threshold**:: 4
> **Alertness:** +2 | **Stealth:** -1
> **Attack:** bite (+1), revolver (+0)
> **Armour:** 2 vs bullets; 1 against everything else
> **Special Abilities:** [[Powers/Mesmerism|Mesmerism]], Grave Chill (cost 3)
> **Banes:** salt (rock, sea), bells
""",
    "a blog": """
Monday monsters
===============

I ran this last week, and it went well. Attacks come at night, mostly.

The Sexton
----------

*He keeps the keys.*

* **Abilities** – Aberrance 9; Athletics 6; Scuffling 8; Health 11; Firearms 4.
* **Hit Threshold** – 4
* **Alertness Modifier** – +2
* **Stealth Modifier** – -1
* **Weapons** – bite +1, revolver +0
* **Armor** – Mouldy coat (-2 vs. firearms, -1 vs. other)
* **Powers** – Mesmerism, Grave Chill (costs 3)
* **Banes** – salt (rock, sea), and bells

Tell me what you think in the comments!
""",
    "a word processor": """
The\u00a0Sexton

•\tGeneral Abilities:\tAberrance\u00a09, Athletics 6, Hand‑to‑Hand 8, Health 11, Shooting 4
•\tHit Threshold:\t4
•\tAlertness Modifier:\t+2
•\tStealth Modifier:\t–1
•\tDamage Modifier:\t+1 (bite), +0 (revolver)
•\tArmor:\t–2 vs. bullets, –1 vs. other
•\tOther Powers:
o\tMesmerism
o\tGrave Chill (3 Aberrance): the air bites, and lamps go out.
•\tBanes:\tsalt (rock, sea), bells
""",
    "a table of rows": """
### The Sexton

| Stat | Value |
|---|---|
| Abilities | Aberrance 9, Athletics 6, Hand-to-Hand 8, Health 11, Shooting 4 |
| Hit Threshold | 4 |
| Alertness | +2 |
| Stealth | -1 |
| Damage | +1 (bite), +0 (revolver) |
| Armor | -2 vs. bullets, -1 vs. other |
| Powers | Mesmerism, Grave Chill (3) |
| Banes | salt (rock, sea), bells |
""",
    "a table of columns": """
| Name | Abilities | Hit Threshold | Alertness | Stealth | Weapons | Armor | Powers | Banes |
|---|---|---|---|---|---|---|---|---|
| The Sexton | Aberrance 9, Athletics 6, Hand-to-Hand 8, Health 11, Shooting 4 | 4 | +2 | -1 | bite +1, revolver +0 \
| 2 vs. bullets, 1 vs. other | Mesmerism, Grave Chill (3) | salt (rock, sea), bells |
""",
    "one paragraph": """
**The Sexton.** General Abilities: Aberrance 9, Athletics 6, Hand-to-Hand 8, Health 11, Shooting 4. Hit Threshold: 4. \
Alertness Modifier: +2. Stealth Modifier: -1. Damage Modifier: +1 (bite), +0 (revolver). Armor: -2 vs. bullets, -1 vs. \
other. Other Powers: Mesmerism, Grave Chill (3 Aberrance). Banes: salt (rock, sea), bells.
""",
    "nested lists": """
- The Sexton
    - Abilities:
        - Aberrance 9
        - Athletics: 6
        - Hand to Hand 8
        - Health 11
        - Shooting 4
    - Hit threshold: 4
    - alertness: +2
    - stealth: -1
    - Attacks:
        - Bite: +1
        - Revolver (+0 damage)
    - Armor: 1 (2 vs. bullets)
    - Powers:
        - Mesmerism
        - Grave Chill (3 Aberrance)
    - Banes: salt (rock, sea), bells
""",
    "TimeWatch's layout": """
The Sexton
Defense: Hit Threshold 4, Armor 2 vs. bullets, 1 vs. other, Health 11
Offense: Damage Modifier +1 (bite), +0 (revolver)
Abilities: Tempus 9, Athletics 6, Scuffling 8, Shooting 4
Special Abilities: Mesmerism, Grave Chill (cost 3 – lamps go out)
Misc: Alertness +2, Stealth -1
Banes: salt (rock, sea), bells
""",
    "a chat": f"""
{FENCE}
Name: The Sexton
Aberrance 9, Athletics 6, H2H 8, HP 11, Shooting 4
Hit Threshold 4
Alertness +2
Stealth -1
Weapon: bite d+1 / revolver d+0
ARMOR: -2 VS. BULLETS, -1 VS. OTHER
POWERS: Mesmerism; Grave Chill (3 Aberrance)
BANES: salt (rock, sea), bells
{FENCE}
""",
    "bold labels with no colons": """
#### **The Sexton** (monster)

**General Abilities** Aberrance 9, Athletics 6, Hand-to-Hand 8, Health 11, Shooting 4

**Hit Threshold** 4

**Alertness Modifier** +2

**Stealth Modifier** \\-1

**Scuffling Weapons/Damage**: bite +1

**Shooting Weapons/Damage**: revolver +0

**Armor** -2 vs. bullets, -1 vs. other

**Other Powers** Mesmerism, Grave Chill (3 Aberrance)

**Banes** salt (rock, sea), bells
""",
    "a line for each ability": """
## The Sexton
Aberrance: 9
Athletics: 6
Hand-to-Hand: 8
Health: 11
Shooting: 4
Hit Threshold: 4
Alertness Modifier: +2
Stealth Modifier: -1
Damage Modifier: +1 (bite) or +0 (revolver)
Armor: -2 (bullets), -1 (other)
Powers: Mesmerism, Grave Chill (3 Aberrance)
Banes: salt (rock, sea), bells
""",
}

LOW_TIDE = {
    "plain Markdown": """
# Low Tide

The harbour is being bought.

## 1. The Quay
**Scene Type:** Introduction
**Lead-Outs:** Salt, Rope and Tar

> Gulls, and diesel.

The watchman drinks.

- **Core (Notice or Streetwise):** The crates are wet inside. -> The Vault
- **Cop Talk, 2 points:** Nobody filed a report.

### Handout: The manifest
Forty crates of *ice*.

## 2. Salt, Rope and Tar
Scene Type: Alternate

## 3. The Vault
Scene Type: Conclusion

### Porter (2)
General Abilities: Athletics 4, Health 3
""",
    "Obsidian": """
---
aliases: [LT]
---
# Low Tide
The harbour is being bought.
## Scene 1: The Quay
Scene Type:: Introduction
> [!quote] Read aloud
> Gulls, and diesel.

The watchman drinks.
### Clues
- [ ] [[Notice]] / Streetwise (core clue): The crates are wet inside. [[#Scene 3 - The Vault|the vault]]
- [ ] 2-point Cop Talk spend: Nobody filed a report.

> [!handout] The manifest
> Forty crates of *ice*.

## Scene 2 – Salt, Rope and Tar
Scene Type: Alternate | Lead-In: [[The Quay]]
## Scene 3 - The Vault
Scene Type: Conclusion
> [!npc] Porter ×2
> Abilities: Athletics 4, Health 3
""",
    "setext headings": """
Low Tide
========

The harbour is being bought.

The Quay
--------
*Scene Type: Introduction; Lead-Out: Scene 2*

> Gulls, and diesel.

The watchman drinks.

1. Core clue: Notice, Streetwise — The crates are
   wet inside. → Vault
2. Cop Talk (2 pts) — Nobody filed a report.

**Handout: The manifest**

Forty crates of *ice*.

---

Salt, Rope and Tar
------------------
Type: alternate

The Vault
---------
Scene type: conclusion

**Porter (x2)**
Athletics 4, Health 3
""",
    "a word processor": """
Low Tide
The harbour is being bought.
Scene 1: The Quay
Scene Type: Introduction\tLead-Outs: Salt, Rope and Tar
Read aloud: Gulls, and diesel.
The watchman drinks.
•\tNotice or Streetwise (Core): The crates are wet inside. \uf0e0 The Vault
•\tCop Talk – two-point spend – Nobody filed a report.
Handout: The manifest
Forty crates of *ice*.
Scene 2: Salt, Rope and Tar
Scene Type: Alternate
Scene 3: The Vault
Scene Type: Conclusion
Porter (2)
General Abilities: Athletics 4, Health 3
""",
    "tables": """
## Low Tide
The harbour is being bought.

#### The Quay
| Scene Type | Lead-Outs |
|---|---|
| Introduction | Salt, Rope and Tar |

> Gulls, and diesel.

The watchman drinks.

| Ability | Cost | Clue | Leads to |
|:--|--|--|--|
| Notice/Streetwise | Core | The crates are wet inside. | The Vault |
| Cop Talk | 2 | Nobody filed a report. | |

##### Handout 1: The manifest
Forty crates of *ice*.

#### Salt, Rope and Tar
| | |
|---|---|
| **Scene Type** | Alternate |

#### The Vault
Scene Type: Conclusion
- Porter (2)
  - Abilities: Athletics 4, Health 3
""",
    "acts": """
# Low Tide
The harbour is being bought.
## Scenes
### The Quay
- **Scene Type**: Introduction
- **Lead-Outs**:
  - [Salt, Rope and Tar](#salt-rope-and-tar)

> Gulls, and diesel.

The watchman drinks.

**Clues:**

* __Notice or Streetwise__ (core) The crates are wet inside. (leads to The Vault)
* *Cop Talk (spend 2)*: Nobody filed a report.

#### Handout — The manifest
Forty crates of *ice*.
### Salt, Rope and Tar
Scene Type: Alternate
Lead-Ins: none
### The Vault
Scene Type: Climax
### Porter (2)
**Abilities**: Athletics 4, Health 3
""",
    "a name on the file alone": """
The harbour is being bought.

# The Quay
Scene Type: Intro
Lead-Out(s): "Salt, Rope and Tar".

> Gulls, and diesel.

The watchman drinks.

+ Core: Evidence Collection or Streetwise: The crates are wet inside. **→ [[The Vault]]**
+ Cop Talk, 2-pt: Nobody filed a report.

## Handout: The manifest
Forty crates of *ice*.

# Salt, Rope and Tar
Scene Type: Alternate

# The Vault
Scene Type: Conclusion

## 2x Porter
Abilities: Athletics 4, Health 3
""",
}

SAVED = {
    "Windows": lambda text: b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode(),
    "an old Mac": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
}
