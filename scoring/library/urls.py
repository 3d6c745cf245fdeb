from django.urls import path

from . import deleting, imports, moving, my_games, views

urlpatterns = [
    path("", views.home, name="home"),
    path("new/", views.new, name="new-game"),
    path("import/", imports.import_file, name="import"),
    path("resume/", views.resume, name="resume"),
    path("games/", my_games.my_games, name="my-games"),
    path("games/forget/", my_games.forget, name="forget"),
    path("games/offer/", my_games.dismiss_offer, name="dismiss-offer"),
    path("games/safe/", my_games.keep_safe, name="keep-safe"),
    path("games/<key:key>/", my_games.by_link, name="library"),
    path("s/<key:key>/move/", moving.move, name="move-game"),
    path("s/<key:key>/delete/", deleting.delete, name="delete"),
    path("s/<key:key>/restore/", deleting.restore, name="restore"),
    path("s/<key:key>/erase/", deleting.erase, name="erase"),
    path("c/<key:key>/delete/", deleting.delete_contest, name="delete-contest"),
    path("c/<key:key>/restore/", deleting.restore_contest, name="restore-contest"),
    path("c/<key:key>/erase/", deleting.erase_contest, name="erase-contest"),
]
