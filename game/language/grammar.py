"""Every key of a definition, with its help. The checker and the reference both read this table."""

from game.language.shapes import Key, Many, Section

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
        "label": Key("text", "Its name in the lobby."),
        "about": Key("text", "One sentence on what it changes."),
        "choices": Key("value", "Its values: a list, or a map from each to its label."),
        "range": Key("range", "For a number: the lowest and the highest."),
        "letters": Key("range", "For a word: how many letters it may have."),
        "suggest": Key("value", "For a number or a word: values to offer, as a list or a map to labels."),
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
        "picture": Key("text", "An SVG, PNG or JPEG file in the definition's folder, or one of Kibitz's own."),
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
        "top_only": Key("truth", "Only its top card lies face up."),
        "look": Key(
            ("pile", "fan", "row", "cascade", "cross", "grid", "scatter", "none"),
            "How its cards lie. A fan if only its owner sees it, else a pile.",
        ),
        "label": Key("text", "Its name on the table."),
        "about": Key("text", "One sentence on what it is for."),
        "placeholder": Key("text", "Drawn in it while it is empty."),
        "line": Key("number", "Zones with the same line lie side by side; lower lines are nearer the middle."),
        "spares": Key("number", "How many of a row's empty zones are drawn. All unless given."),
    },
)

COUNTER = Section(
    "A counter",
    {
        "start": Key("expression", "Its first value; 0 unless given."),
        "per": Key(("table", "seat", "team", "card", "zone"), "Who or what has one."),
        "holds": Key(
            ("number", "truth", "word", "seat", "card", "zone"), "What it holds, if its first value does not tell."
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
        "carries": Key("expression", "The cards lying on its card move too."),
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

VERDICT = Section(
    "A verdict",
    {
        "say": Key("wording", "A line for the result screen.", required=True),
        "if": Key("expression", "When it is shown."),
    },
    short="say",
)

SCORING = Section(
    "scoring",
    {
        "score": Key("expression", "A seat's score, at any time."),
        "label": Key("text", "What the score is called."),
        "winners": Key("expression", "`highest`, `lowest`, or what holds for a seat that has won."),
        "lowest_is_best": Key("truth", "A lower score ranks higher, where `winners` does not say so."),
        "verdict": Key(Many(VERDICT), "Last words on the game."),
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
        "cover": Key("names", "The cards on its tile in the lobby."),
        "teams": Key("expression", "How many teams, or a list of their names. Seats take turns joining them."),
        "race": Key("truth", "Speed counts: there is no undo, and bots keep a person's pace."),
        "direction": Key(("clockwise", "anticlockwise"), "Which way round the seats are drawn."),
        "options": Key(Many(OPTION, named=True), "What can be chosen in the lobby."),
        "presets": Key(Many(PRESET, named=True), "Named sets of options. `quick` is the one that ends soonest."),
        "needs": Key(Many(NEED), "Conditions on `players` and the options."),
        "cards": Key(PACK, "The cards.", required=True),
        "zones": Key(Many(ZONE, named=True), "The places where cards lie.", required=True),
        "counters": Key(Many(COUNTER, named=True), "The values that change in play."),
        "define": Key(Many("expression", named=True), "Names for expressions, such as `strength(card)`."),
        "procedures": Key(Many("steps", named=True), "Names for lists of steps, such as `draw(count)`."),
        "setup": Key("steps", "Run once, before the first deal."),
        "deal": Key("steps", "Run at the start of each round, with every card back where it starts."),
        "play": Key("steps", "Repeated until the round or the game ends.", required=True),
        "after_round": Key("steps", "Run when a round ends; another follows unless these end the game."),
        "actions": Key(Many(ACTION, named=True), "What players can do.", required=True),
        "whenever": Key(Many(WHENEVER), "Rules that fire by themselves, after the step that set them off."),
        "modifiers": Key(Many(MODIFIER), "Changes to card values that last while a condition holds."),
        "scoring": Key(SCORING, "Scores and winners."),
        "display": Key(Many(BADGE), "What the table shows besides cards and scores."),
        "hints": Key(Many("expression", named=True), "For each action, how good a move is. Above 0 is sensible."),
        "rules": Key("text", "The rules for people: paragraphs, '# Heading' lines and '- item' lines."),
    },
)
