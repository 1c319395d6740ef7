"""What passes between a table and its devices: inputs one way, and effects the other."""
