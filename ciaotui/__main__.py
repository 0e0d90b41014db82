from ciaotui.app import main

raise SystemExit(main())
