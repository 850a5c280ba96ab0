// Does nothing: its time is that of starting Node.
