"""Boards, room scenes, charts and card faces, as marks on a canvas. No Qt."""
