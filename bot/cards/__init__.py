"""What people see: messages and forms as plain data, worded and cut to Discord's limits."""
