"""What all games share. No Qt, no disk, no clock."""
