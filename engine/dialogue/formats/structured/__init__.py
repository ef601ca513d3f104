"""Files whose format says who speaks: tables, JSON, subtitles and documents."""
