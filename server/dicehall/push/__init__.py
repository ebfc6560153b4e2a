"""Web Push: who has asked for notices, and how one reaches them."""
