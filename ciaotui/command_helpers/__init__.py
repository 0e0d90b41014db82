"""What commands share: reading their arguments, printing, and starting the full screen."""
