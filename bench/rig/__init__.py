"""Real processes, sockets and faults on loopback, for the benchmarks and the tests alike."""
