"""What players, carers and desks tell a host, her answers, and what waits for her."""
