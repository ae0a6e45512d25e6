"""The keys that describe cards."""

from game.language.schema.shapes import Key, Many, Section

NEED = Section(
    "A condition",
    {
        "that": Key("expression", "What must hold.", required=True),
        "else": Key("wording", "What the player is told when it does not.", required=True),
        "fumble": Key("expression", "In a race, seconds for which a player who breaks it cannot take this action."),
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
        "ranks": Key(
            "names", "The ranks, weak to strong: a list, or a range such as 2-99. Numbers and pictures may have words."
        ),
        "suits": Key(
            Many(SUIT, named=True), "The suits: a list, or in a pack of pictures a map. Its ids are like oak5."
        ),
        "names": Key(Many("text", named=True), "What ranks or suits are called, if not as usual."),
        "jokers": Key("expression", "How many jokers each pack has."),
        "extras": Key("names", "Cards of no suit, such as wild. Each name is the card's id and its `rank`."),
        "counts": Key(
            Many("expression", named=True),
            "How many of a card each pack has, if not one: a map from ids, ranks or suits (and `else`).",
        ),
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
        "whole_face": Key("wording", "The picture that is all of a `card`'s front. With no text it has its usual one."),
        "sort": Key(Many("expression"), "Numbers for a `card`, by which a hand is sorted. Later ones settle ties."),
        "owner": Key("expression", "The seat whose `card` it is, or none."),
        "values": Key(
            Many("value", named=True),
            "Values printed on the cards. Each is an expression of `card`, or a map from ids, ranks or suits "
            "(and `else`) to values.",
        ),
    },
)
