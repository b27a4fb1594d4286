from bot.cards.mtgjson import FaceEntry, join_faces


def test_a_land_does_not_keep_the_mana_cost_of_its_adventure():
    whole = {"name": "Town // Trip", "layout": "adventure"}
    land = FaceEntry(**whole, face_name="Town", types=("Land",), mana_cost="{2}{G}", colors=("G",))
    trip = FaceEntry(**whole, face_name="Trip", types=("Sorcery",), side="b")
    faces = join_faces([land, trip]).faces
    assert [(face.mana_cost, face.colors) for face in faces] == [("", ""), ("{2}{G}", "G")]
