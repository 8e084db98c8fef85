"""Speed and memory, each as a ratio to a peer or baseline measured in the same run."""
