"""Groups of students: importing, editing and seating them."""
