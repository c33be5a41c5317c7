"""The windows. Widgets hold no rule."""
