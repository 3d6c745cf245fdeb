from django.urls import path

from . import deleting, views

urlpatterns = [
    path("", views.home, name="home"),
    path("new/", views.new, name="new-game"),
    path("resume/", views.resume, name="resume"),
    path("games/", views.home, name="my-games"),
    path("s/<key:key>/delete/", deleting.delete, name="delete"),
    path("s/<key:key>/restore/", deleting.restore, name="restore"),
    path("s/<key:key>/erase/", deleting.erase, name="erase"),
    path("c/<key:key>/delete/", deleting.delete_contest, name="delete-contest"),
    path("c/<key:key>/restore/", deleting.restore_contest, name="restore-contest"),
    path("c/<key:key>/erase/", deleting.erase_contest, name="erase-contest"),
]
