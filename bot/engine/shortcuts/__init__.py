"""Who is asked, and plays made ahead of time (CR 732)."""
