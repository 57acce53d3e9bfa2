"""The rules service and one package per rule set. Internal: it may change in any release."""
