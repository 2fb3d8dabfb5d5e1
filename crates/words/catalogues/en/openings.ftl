### The names of openings, by the usual moves to each. Alternatives are joined by " / ".

opening-name =
    { $moves ->
        [f5d6] Perpendicular
        [f5f6] Diagonal
        [f5f4] Parallel
        [f5d6c3d3c4] Tiger
        [f5d6c3d3c4b3] Aubrey / Tanaka
        [f5d6c3d3c4f4f6] Stephenson
        [f5d6c3d3c4f4e3] Brightwell
        [f5d6c3d3c4f4e6] Leader's Tiger
        [f5d6c3d3c4f4f6f3] Comp'Oth
        [f5d6c3d3c4f4f6g5] No-Kung
        [f5d6c3d3c4f4f6b4] Kung
        [f5d6c3d3c4f4c5b3c2] Rose-Bill
        [f5d6c3d3c4f4c5b3c2e6] Tamenori
        [f5d6c4d3c5] Cat
        [f5d6c4d3e6] Italian
        [f5d6c4g5] No-Cat
        [f5d6c4g5c6] Swallow
        [f5d6c5f4d3] Horse
        [f5d6c5f4e3c6f3] Shaman / Danish
        [f5d6c5f4e3c6e6] Inoue
        [f5d6c5f4e3c6e6f6] Iago
        [f5d6c5f4e3c6d3f3] Ralle
        [f5d6c5f4e3c6d3f6e6d7] Rose
        [f5d6c5f4e3c6d3f6e6d7g4] Flat
        [f5d6c5f4e3c6d3f6e6d7g4c4] Rotating Flat
        [f5f6e6f4e3] Cow
        [f5f6e6f4e3d6] Chimney
        [f5f6e6f4e3c5g5] Bat / Cambridge
        [f5f6e6f4e3c5c4e7] Tanida
        [f5f6e6f4e3c5c4e7g4] Aircraft
        [f5f6e6f4g5] Heath / Tobidashi
        [f5f6e6f4g6] Snake
        [f5f6e6f4c3] Buffalo
        [f5f6e6f4g4] Raccoon Dog
       *[other] { $moves }
    }
