"""Everything that is sent to Discord goes through `courier`."""
