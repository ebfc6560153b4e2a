"""What a crowd or a greedy client does to a bystander, who plays in another room of the same worker."""
