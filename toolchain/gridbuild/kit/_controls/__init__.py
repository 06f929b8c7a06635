"""More ways for a player to reach a game: a stick on the screen, menus, and keys of their own choice.

Each reads the host's queue of inputs, so that recordings replay. site_template/controls.css gives them their looks.
"""
