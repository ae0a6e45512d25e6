"""The keys that advise bots."""

from game.language.schema.shapes import Key, Many, Section

DEFINE = Section(
    "A define",
    {
        "is": Key("expression", "What it stands for.", required=True),
        "says": Key("wording", "Its words in an ability's text. Its arguments are words there."),
        "briefly": Key("wording", "The same in fewer words, for a card that is drawn small."),
    },
    short="is",
)

SIGN = Section(
    "A sign",
    {
        "is": Key("expression", "A number or a truth to weigh. Anything else only serves later signs.", required=True),
        "more": Key("text", "For the coach, after 'it': what is good about a move that has more of this."),
        "less": Key("text", "The same for a move that has less."),
    },
    short="is",
)

EXPERT = Section(
    "expert",
    {
        "if": Key("expression", "Where it judges; everywhere unless given."),
        "actions": Key(
            Many(Many(SIGN, named=True), named=True), "The actions that it judges, each with its own signs.", True
        ),
        "signs": Key(Many(SIGN, named=True), "Signs for all those actions, which follow their own."),
        "weights": Key(
            "value",
            "The file that `train` wrote, or a map from numbers of players to files. Without one, the bot searches.",
        ),
    },
)

SEARCH = Section(
    "search",
    {
        "playouts": Key("number", "Its budget for a move; 300 unless given."),
        "moves": Key("number", "The most moves that a playout runs; 300 unless given."),
        "until": Key("expression", "A playout stops when this holds, if the round has not ended first."),
        "careful": Key(
            "expression", "While this holds `normal` searches a little too, as when a round is nearly over."
        ),
        "likely": Key("expression", "How well a guess at the hidden cards fits the play so far: 0 or more is well."),
        "telling": Key("names", "Actions that give a hand away: their taker is thought to have had no better move."),
        "plans": Key(
            "names", "Actions that bots string together within a turn, when that lets them end the round well."
        ),
        "apart": Key(
            "expression", "For the solver: the number that tells like layouts apart. Else every counter does."
        ),
        "outlook": Key("expression", "How well the seat stands where a playout stops. Its lead in score unless given."),
        "expert": Key(EXPERT, "A trained judgement, which takes the place of playouts where those are too noisy."),
    },
)

REASON = Section(
    "A reason",
    {
        "if": Key("expression", "The moves that it speaks for. It may use the action's arguments.", required=True),
        "say": Key("wording", "One sentence on why the hints favour such a move.", required=True),
    },
)

BOTS = Section(
    "bots",
    {
        "define": Key(Many(DEFINE, named=True), "Names for expressions that only the bots need."),
        "hints": Key(Many("expression", named=True), "For each action, how good a move is. Above 0 is sensible."),
        "reasons": Key(Many(Many(REASON), named=True), "For each action, its hint in words. The coach says them."),
        "search": Key(SEARCH, "How the strong bot looks ahead, if not by playing rounds out."),
    },
)
