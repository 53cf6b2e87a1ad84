from importlib import import_module

Migration = import_module("tests.labirynt.backups.notes.first.0001_initial").Migration
