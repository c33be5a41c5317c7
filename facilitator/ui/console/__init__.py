"""The facilitator's screen during play."""
