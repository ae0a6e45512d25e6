"""Every key of a definition, with its help. The checker and the reference both read this table."""

from game.language.schema.shapes import Key, Many, Section

KINDS = ("race", "co-operative", "tricks", "children")

NEED = Section(
    "A condition",
    {
        "that": Key("expression", "What must hold.", required=True),
        "else": Key("wording", "What the player is told when it does not.", required=True),
        "fumble": Key("expression", "In a race, seconds for which a player who breaks it cannot take this action."),
    },
)

OPTION = Section(
    "An option",
    {
        "default": Key("value", "Its value unless changed. A number may be worked out from `players`.", required=True),
        "called": Key("name", "Its name in expressions, where its own is taken by a zone or a counter."),
        "label": Key("text", "Its name in the lobby."),
        "about": Key("text", "One sentence on what it changes."),
        "choices": Key("value", "Its values: a list, or a map from each to its label."),
        "range": Key("range", "For a number: the lowest and the highest."),
        "letters": Key("range", "For a word: how many letters it may have."),
        "file": Key("truth", "It is the path of a card file, for `files`. Its default is the game's own, or nothing."),
        "suggest": Key("value", "For a number or a word: values to offer, as a list or a map to labels."),
        "per_seat": Key("truth", "It may differ by seat. Its name then gives the acting seat's value."),
        "head_start": Key("value", "For an option `per_seat`: the value that is offered to whoever keeps losing."),
        "propose": Key("expression", "What the lobby proposes for `players`, if not the default."),
    },
    short="default",
)

PRESET = Section(
    "A preset",
    {
        "label": Key("text", "Its name in the lobby."),
        "minutes": Key("number", "About how long it takes."),
        "options": Key(Many("value", named=True), "The options that it sets."),
    },
)

SUIT = Section(
    "A suit",
    {
        "picture": Key("text", "A picture (SVG, PNG, JPEG, WebP…) in the definition's folder, or one of Kibitz's own."),
        "colour": Key("text", "Its colour, as '#2f7d32' in quotes."),
    },
    short="picture",
)

TOKENS = Section(
    "Tokens",
    {
        "count": Key("expression", "How many. Their ids are their name and a number from 1.", required=True),
        "picture": Key("expression", "spoon, coin, button, chip or die. A chip unless given."),
        "start": Key("expression", "The zone in which they lie before each deal. With the cards unless given."),
    },
    short="count",
)

FIELD = Section(
    "A field",
    {
        "holds": Key(("number", "truth", "word", "numbers", "words"), "A number unless it has `choices`."),
        "choices": Key("names", "The words that it may hold."),
        "noun": Key("text", "What one of it is called in an ability's text."),
    },
    short="holds",
)

ABILITY = Section(
    "An ability",
    {
        "on": Key("name", "The trigger that sets it off, with the `card` of that moment."),
        "if": Key("expression", "What must hold."),
        "may": Key("truth", "Its player is asked first, as they are when it has a cost."),
        "target": Key("expression", "The cards from which its player chooses the `target`."),
        "cost": Key("steps", "What is paid first. It must be possible."),
        "do": Key("steps", "What happens."),
        "choose": Key(Many("steps"), "Up to four ways to go on, of which its player chooses one."),
        "change": Key("name", "For a lasting ability: the number that it changes while this card is in play."),
        "by": Key("number", "How much is added."),
        "per": Key("expression", "It is added once for each of these."),
        "for": Key("expression", "The cards that it changes. This card unless given."),
    },
)

WRITTEN_CARD = Section(
    "A written card",
    {
        "name": Key("text", "Its name."),
        "text": Key("text", "Words on it that are no rule. Braces in them are just braces."),
        "copies": Key("number", "How many there are; 1 unless given."),
        "picture": Key("text", "Its picture, if not the one that `face` gives it."),
        "colour": Key("text", "Its colour, if not the one that `face` gives it."),
        "abilities": Key(Many(ABILITY), "Its own rules. Their text is written for it."),
    },
)

STAT = Section(
    "A stat",
    {
        "icon": Key("text", "A picture.", required=True),
        "text": Key("wording", "What stands beside it.", required=True),
        "label": Key("text", "What it means."),
        "if": Key("expression", "Which cards have it."),
    },
)

VERDICT = Section(
    "A line",
    {"say": Key("wording", "The words.", required=True), "if": Key("expression", "When it is shown.")},
    short="say",
)

FACE = Section(
    "face",
    {
        "kind": Key("wording", "The line under a `card`'s name."),
        "picture": Key("wording", "Its picture's file."),
        "colour": Key("wording", "Its colour, as #2f7d32."),
        "stats": Key(Many(STAT), "Its figures."),
        "notes": Key(Many(VERDICT), "Lines of rules before its abilities."),
        "gist": Key(Many(VERDICT), "What a small card shows in place of the notes."),
        "attached": Key("expression", "Whether it is drawn tucked under the card before it."),
    },
)

PACK = Section(
    "cards",
    {
        "pack": Key(
            "expression", "The pictures, and the usual ranks and suits: french, italian, spanish, numbers or pictures."
        ),
        "ranks": Key("names", "The ranks, weak to strong: a list, or a range such as 2-99."),
        "suits": Key(
            Many(SUIT, named=True), "The suits: a list, or in a pack of pictures a map. Its ids are like oak5."
        ),
        "names": Key(Many("text", named=True), "What ranks or suits are called, if not as usual."),
        "jokers": Key("expression", "How many jokers each pack has."),
        "copies": Key("expression", "How many packs are used."),
        "per": Key(("table", "seat", "team"), "Who has a pack, each with a back of its own."),
        "only": Key("expression", "Which `card`s are in the game."),
        "start": Key("expression", "The zone in which a `card` lies before each deal. The first zone unless given."),
        "tokens": Key(Many(TOKENS, named=True), "Objects that move like cards. Their `rank` is their name."),
        "list": Key(
            Many(WRITTEN_CARD, named=True), "Cards written out by id. There is then no pack unless one is named."
        ),
        "files": Key(Many("wording"), "Card files, which hold written cards under each of the `sections`."),
        "sections": Key("names", "The keys of a card file; `cards` unless given. A card has its `section`."),
        "fields": Key(
            Many(FIELD, named=True), "The values that a written card may have. They are 0 or none unless given."
        ),
        "checks": Key(Many(NEED), "What must hold for each written `card`."),
        "face": Key(FACE, "What is drawn on a written card."),
        "owner": Key("expression", "The seat whose `card` it is, or none."),
        "values": Key(
            Many("value", named=True),
            "Values printed on the cards. Each is an expression of `card`, or a map from ids, ranks or suits "
            "(and `else`) to values.",
        ),
    },
)

ZONE = Section(
    "A zone",
    {
        "per": Key(("table", "seat", "team"), "Who has one."),
        "count": Key("expression", "Makes a row of so many, numbered from 1."),
        "seen_by": Key(("all", "nobody", "owner", "team"), "Who sees its cards. All unless given."),
        "top_only": Key(
            "truth",
            "Only its top card lies face up. Cards that are dealt onto it, or taken off it, together are never shown.",
        ),
        "look": Key(
            ("pile", "fan", "row", "cascade", "cross", "grid", "scatter", "none"),
            "How its cards lie. A fan if only its owner sees it, else a pile.",
        ),
        "label": Key("text", "Its name on the table."),
        "about": Key("text", "One sentence on what it is for."),
        "placeholder": Key("text", "Drawn in it while it is empty."),
        "line": Key("number", "Zones with the same line lie side by side; lower lines are nearer the middle."),
        "fanned": Key(
            "expression", "How many of a pile's top cards are spread so that they can be read. 1 unless given."
        ),
        "across": Key("number", "Lays a row out in lines of so many, and keeps that shape at every seat."),
        "spares": Key("number", "How many of a row's empty zones are drawn. All unless given."),
    },
)

COUNTER = Section(
    "A counter",
    {
        "start": Key("expression", "Its first value; 0 unless given."),
        "per": Key(("table", "seat", "team", "card", "zone"), "Who or what has one."),
        "holds": Key(
            ("number", "truth", "word", "seat", "card", "zone", "cards", "words"),
            "What it holds, if its first value does not tell.",
        ),
        "lasts": Key(("game", "round"), "With `round`, each deal puts it back to its first value."),
    },
    short="start",
)

ARGUMENT = Section(
    "An argument",
    {
        "one_of": Key("expression", "The cards, zones, seats or cells to choose one from."),
        "words": Key("value", "The words to choose one from: a list, or a map from each to its label."),
        "cards": Key("expression", "The cards to choose several from."),
        "groups": Key("expression", "The cards to choose several groups from."),
        "count": Key("range", "How many `cards`."),
        "listed": Key("expression", "The choices of `cards` or `groups` to list, when there are too many to try."),
        "trays": Key("expression", "A label for each of the `groups` that a player builds at the table."),
        "arrange": Key("expression", "Puts a `group` that a player picked at the table into the order it must have."),
        "optional": Key("truth", "It may be left out, and is then none."),
        "else": Key("wording", "What the player is told for choosing something else."),
    },
    short="one_of",
)

GESTURE = Section(
    "gesture",
    {
        "card": Key("expression", "The card that is picked up."),
        "from": Key("expression", "The zone that is clicked, or dragged from."),
        "to": Key("expression", "The zone that it is dropped on."),
        "onto": Key("expression", "The card that it is dropped on."),
    },
)

ACTION = Section(
    "An action",
    {
        "label": Key("text", "Its name on a button."),
        "about": Key("text", "One sentence on what it does."),
        "verb": Key("name", "Its word in a record, if not its name. Several actions may share one."),
        "open": Key(
            ("asked", "in_turn", "out_of_turn", "always"),
            "When it may be taken: when an `ask` names it, or without answering any `ask` by the asked seats, "
            "by the others, or by all.",
        ),
        "takes": Key(Many(ARGUMENT, named=True), "Its arguments, in order. One called `to` is where its card goes."),
        "needs": Key(Many(NEED), "Its conditions, tried in order."),
        "from": Key("expression", "The zone whose top card it moves, if it takes no card."),
        "to": Key("expression", "The zone that its card or cards move to, before `do`."),
        "carries": Key("expression", "Whether the cards lying on its card move too. It may depend on the options."),
        "do": Key("steps", "What else happens."),
        "gesture": Key(GESTURE, "How it is made at the table, where `takes`, `from` and `to` do not tell."),
        "names_seats": Key("truth", "In a record its zones always carry their seat, the mover's own too."),
        "log": Key("wording", "Its line in the log."),
        "caption": Key("wording", "Its line in a menu, where one gesture could mean several moves."),
        "preview": Key("wording", "What the cards that a player has picked so far would do."),
        "window": Key("expression", "Out of turn: seconds that people are left to take it before play goes on."),
        "quiet": Key("expression", "When this holds, nothing draws attention to the move."),
        "pace": Key("expression", "In a race, how long a bot takes over it, where a usual move takes 1."),
        "talk": Key("truth", "It is table talk: open always, never listed, and remembered until said again."),
        "heard_by": Key("expression", "Whether the seat `listener` hears the talk. All do unless given."),
    },
)

WHENEVER = Section(
    "A whenever rule",
    {
        "when": Key("expression", "Fires for as long as this holds, once the deal is done."),
        "per": Key(("table", "seat", "team"), "Tries `when` for each seat or team."),
        "after": Key("names", "Fires after these actions, for the seat that moved."),
        "enters": Key("expression", "Fires when a `card` arrives in a zone of this name."),
        "leaves": Key("expression", "Fires when a `card` leaves a zone of this name."),
        "timer": Key("name", "Fires when this timer runs out."),
        "moment": Key("name", "Fires when an `announce` step names this moment, with its `card`."),
        "if": Key("expression", "What must hold as well."),
        "do": Key("steps", "What happens.", required=True),
    },
)

MODIFIER = Section(
    "A modifier",
    {
        "change": Key("name", "The card value that it changes.", required=True),
        "if": Key("expression", "Which `card`s it applies to, and while what holds."),
        "by": Key("expression", "What is added."),
        "to": Key("expression", "What the value becomes."),
    },
)

TRIGGER = Section(
    "A trigger",
    {
        "moment": Key("name", "The moment that an `announce` step names.", required=True),
        "if": Key("expression", "Whether it sets off the card `this`, given the moment's `card` and `actor`."),
        "says": Key("text", "How such an ability's text begins."),
        "briefly": Key("text", "The same in a word or two, for a card that is drawn small."),
        "chosen": Key("truth", "A player sets it off on purpose, so is not asked again before paying its cost."),
    },
)

ABILITIES = Section(
    "abilities",
    {
        "triggers": Key(Many(TRIGGER, named=True), "What an ability's `on` may name.", required=True),
        "in_play": Key("expression", "The cards whose lasting abilities count."),
        "controller": Key("expression", "The seat that the card `this` acts for: its owner, or whoever's turn it is."),
    },
)

DEFINE = Section(
    "A define",
    {
        "is": Key("expression", "What it stands for.", required=True),
        "says": Key("wording", "Its words in an ability's text. Its arguments are words there."),
        "briefly": Key("wording", "The same in fewer words, for a card that is drawn small."),
    },
    short="is",
)

PROCEDURE = Section(
    "A procedure",
    {
        "do": Key("steps", "Its steps.", required=True),
        "says": Key("wording", "Its words in an ability's text. Its arguments are words there."),
        "briefly": Key("wording", "The same in fewer words, for a card that is drawn small."),
        "possible": Key("expression", "Whether it can be paid as an ability's cost."),
    },
    short="do",
)

SCORING = Section(
    "scoring",
    {
        "score": Key("expression", "A seat's score, at any time."),
        "label": Key("text", "What the score is called."),
        "spells": Key("expression", "A word. A score is shown as that many of its letters."),
        "winners": Key("expression", "`highest`, `lowest`, or what holds for a seat that has won."),
        "lowest_is_best": Key("truth", "A lower score ranks higher, where `winners` does not say so."),
        "verdict": Key(Many(VERDICT), "Last words on the game."),
    },
)

SEARCH = Section(
    "search",
    {
        "playouts": Key("number", "Its budget for a move; 300 unless given."),
        "moves": Key("number", "The most moves that a playout runs; 300 unless given."),
        "until": Key("expression", "A playout stops when this holds, if the round has not ended first."),
        "likely": Key("expression", "How well a guess at the hidden cards fits the play so far: 0 or more is well."),
        "telling": Key("names", "Actions that give a hand away: their taker is thought to have had no better move."),
        "outlook": Key("expression", "How well the seat stands where a playout stops. Its lead in score unless given."),
    },
)

BOTS = Section(
    "bots",
    {
        "define": Key(Many(DEFINE, named=True), "Names for expressions that only the bots need."),
        "hints": Key(Many("expression", named=True), "For each action, how good a move is. Above 0 is sensible."),
        "search": Key(SEARCH, "How the strong bot looks ahead, if not by playing rounds out."),
    },
)

TABLE = Section(
    "table",
    {
        "centre": Key(Many("name"), "The shared zones that the game is about. The others lie at their sides."),
        "sizes": Key(Many("number", named=True), "The size of a zone's cards, as a percentage from 40 to 250."),
        "askew": Key(Many("name"), "Piles whose cards are thrown down, and not squared up."),
        "marked": Key(Many("name"), "Zones whose place shows even while they are empty and take no card."),
        "fronts": Key(
            Many("name", named=True), "Each location that two teams contest, and the zone of their cards there."
        ),
    },
)

BADGE = Section(
    "A display",
    {
        "text": Key("wording", "What is shown.", required=True),
        "label": Key("text", "What it is called."),
        "per": Key(("table", "seat"), "Shows it for each seat."),
        "at": Key("expression", "The zone, or each `pile` of several, that it is shown at."),
        "if": Key("expression", "When it is shown."),
        "track": Key("expression", "Draws it as a row of these steps, on which `text` is the present one."),
        "fill": Key("expression", "Draws it as a bar that is this full, from 0 to 1."),
        "private": Key("truth", "Only that seat sees it."),
    },
    short="text",
)

DEFINITION = Section(
    "A definition",
    {
        "format": Key("number", "The version of the language; 1 unless given."),
        "extends": Key("text", "The game that this is a variant of: a built-in id, or a file in the same folder."),
        "name": Key("text", "The game's name.", required=True),
        "about": Key("text", "One line for the lobby."),
        "players": Key("range", "How many play.", required=True),
        "usual_players": Key("number", "How many the lobby proposes."),
        "minutes": Key("number", "About how long it takes."),
        "kinds": Key(Many(KINDS), "What the lobby can find it by. A race is found as one without this."),
        "cover": Key("names", "The cards on its tile in the lobby."),
        "teams": Key("expression", "How many teams, or a list of their names. Seats take turns joining them."),
        "race": Key("truth", "Speed counts: there is no undo, and bots keep a person's pace."),
        "calendar": Key("truth", "Its time is the calendar's, and runs while the program is closed."),
        "direction": Key(("clockwise", "anticlockwise"), "Which way round the seats are drawn."),
        "options": Key(Many(OPTION, named=True), "What can be chosen in the lobby."),
        "presets": Key(Many(PRESET, named=True), "Named sets of options. `quick` is the one that ends soonest."),
        "needs": Key(Many(NEED), "Conditions on `players` and the options."),
        "cards": Key(PACK, "The cards.", required=True),
        "zones": Key(Many(ZONE, named=True), "The places where cards lie.", required=True),
        "counters": Key(Many(COUNTER, named=True), "The values that change in play."),
        "define": Key(Many(DEFINE, named=True), "Names for expressions, such as `strength(card)`."),
        "procedures": Key(Many(PROCEDURE, named=True), "Names for lists of steps, such as `draw(count)`."),
        "setup": Key("steps", "Run once, before the first deal."),
        "deal": Key("steps", "Run at the start of each round, with every card back where it starts."),
        "play": Key("steps", "Repeated until the round or the game ends.", required=True),
        "after_round": Key("steps", "Run when a round ends; another follows unless these end the game."),
        "actions": Key(Many(ACTION, named=True), "What players can do.", required=True),
        "whenever": Key(Many(WHENEVER), "Rules that fire by themselves, after the step that set them off."),
        "modifiers": Key(Many(MODIFIER), "Changes to card values that last while a condition holds."),
        "abilities": Key(ABILITIES, "What written cards need to have rules of their own."),
        "scoring": Key(SCORING, "Scores and winners."),
        "display": Key(Many(BADGE), "What the table shows besides cards and scores."),
        "table": Key(TABLE, "How the table is set, where the zones alone do not say."),
        "bots": Key(BOTS, "Advice for bots. It changes no rule."),
        "hints": Key(BOTS.keys["hints"].shape, "The same as `hints` under `bots`."),
        "search": Key(SEARCH, "The same as `search` under `bots`."),
        "rules": Key("text", "The rules for people: paragraphs, '# Heading' lines and '- item' lines."),
        "reference": Key("text", "One screen to keep at hand, such as card values and powers; written like `rules`."),
    },
)
