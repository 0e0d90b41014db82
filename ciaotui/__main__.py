from ciaotui.cli import main

raise SystemExit(main())
