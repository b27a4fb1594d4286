from tests.oracle.table import FIGHT, attack, cases, cast, check_everywhere

CODE = cast("You gain 1 life.\nCipher", "Bear", line="Sorcery", cost="{1}")


@cases(
    (
        CODE,
        "A at 21; Spell in exile; A taps a land",
        attack(Bear="B", Knight="C"),
        FIGHT,
        "A at 22; B at 18; C at 17; Bear tapped; Knight tapped",
    ),
)
def test_cipher(case):
    check_everywhere(case)
