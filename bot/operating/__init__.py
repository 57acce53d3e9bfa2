"""What an operator does beside the running bot: checking the installation, and erasing a person."""
