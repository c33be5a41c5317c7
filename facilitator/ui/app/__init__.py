"""The main window, its menus, and moving between pages and classes."""
