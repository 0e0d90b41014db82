"""What ciaotui says about a game, in whole sentences. Screens, line mode and exports share them."""
