def test_typing_in_a_filled_box_replaces_its_text(new_iphone, sheet):
    phone = new_iphone().open(sheet.path + "settings/")
    box = phone("#player-1")
    phone.tap("#player-1")
    phone.type("Zoe")
    assert box.get_attribute("value") == "Zoe"
    phone.tap("#player-1")
    phone.type("y")
    assert box.get_attribute("value") == "Zoey"
